from tests.support.press_clock import clock

__all__ = ["clock"]
