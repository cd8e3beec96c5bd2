"""Phones as a table knows them, with no browser."""

from tests.support.tables import sit_at


def phone_at(table, name):
    member = table.party.admit(name, False)
    member.is_a_phone = True
    return sit_at(table, member.id)


def lock(phone):
    phone.link.close()


def wake(phone):
    phone.link.open()
