"""The same table in pymunk, a stepped engine, built from the pieces' walls and not the solver's rooms."""

from itertools import pairwise

import pymunk

from boardgames_gui.games.flick_maze.physics.course import BOUNCE, SOFT_BOUNCE
from boardgames_gui.games.flick_maze.physics.path import FELT, SLOWING
from boardgames_gui.games.flick_maze.physics.sliding import PUSH
from boardgames_gui.games.flick_maze.track.shape import DISC, LANE, LENGTH, WALL, Straight


def xy(point):
    return point.real, point.imag


def feel_the_floor(body, was_at, floors):
    at, (friction,), speed = complex(*body.position), body.constraints, body.velocity.length
    friction.max_force = SLOWING
    for piece in floors:
        then, now, line = piece.pose.local(was_at), piece.pose.local(at), piece.shape.booster
        if abs(now.imag) > LANE / 2:
            continue
        if piece.shape.is_felt and 0 < now.real < LENGTH:
            friction.max_force = FELT * SLOWING
        elif line and speed and (then.real < line) != (now.real < line):
            body.velocity *= max(0, speed**2 + (PUSH if then.real < line else -PUSH)) ** 0.5 / speed


def resting_places(track, starts, hertz, segments, together=False):
    """All at once, which is its quickest way. Unless they are `together`, discs pass through each other."""
    space = pymunk.Space()
    space.collision_slop, space.collision_bias = 0.05, 0.999
    for piece in track.pieces:
        for wall in piece.shape.walls:
            flat = isinstance(wall, Straight)
            points = wall[:2] if flat else [wall.at(step / segments) for step in range(segments + 1)]
            points = [piece.pose.place(point) for point in points]
            for start, end in pairwise(points):
                segment = pymunk.Segment(space.static_body, xy(start), xy(end), WALL / 2)
                segment.elasticity = SOFT_BOUNCE if flat and wall.soft else BOUNCE
                space.add(segment)
        for post in piece.shape.posts:
            circle = pymunk.Circle(space.static_body, post.radius, xy(piece.pose.place(post.centre)))
            circle.elasticity = 1 if post.lively else BOUNCE
            space.add(circle)
    floors = [piece for piece in track.pieces if piece.shape.is_felt or piece.shape.booster]
    bodies = []
    for start in starts:
        body = pymunk.Body(1, float("inf"))
        body.position, body.velocity = xy(start.point), xy(start.at(start.ms)[1])
        disc = pymunk.Circle(body, DISC)
        disc.elasticity, disc.filter = 1, pymunk.ShapeFilter(group=0 if together else 1)
        friction = pymunk.PivotJoint(space.static_body, body, (0, 0), (0, 0))
        friction.max_bias, friction.max_force = 0, SLOWING
        space.add(body, disc, friction)
        bodies.append(body)
    moving = bodies
    while moving:
        for _ in range(hertz // 20):
            before = [complex(*body.position) for body in moving] if floors else ()
            space.step(1000 / hertz)
            for body, was_at in zip(moving, before, strict=False):
                feel_the_floor(body, was_at, floors)
        for body in (body for body in moving if body.velocity.length < 1e-6 and not together):
            space.remove(body, *body.shapes, *body.constraints)
        moving = [body for body in moving if body.velocity.length >= 1e-6]
    return [complex(*body.position) for body in bodies]
