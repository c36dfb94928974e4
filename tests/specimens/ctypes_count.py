"""The example in the manual of 1.0.0, which must keep working."""

import ctypes


class Result(ctypes.Structure):
    """nqueens_result, as far as the total, with room for the other fields."""

    _fields_ = [
        ("n", ctypes.c_int),
        ("low", ctypes.c_uint64),
        ("high", ctypes.c_uint64),
        ("others", ctypes.c_char * 1024),
    ]


library = ctypes.CDLL("libnqueens.so.1")


def count(n: int) -> int:
    result, error = Result(), ctypes.create_string_buffer(1024)
    if library.nqueens_count(n, None, ctypes.byref(result), error) != 0:
        raise RuntimeError(error.value.decode())
    return result.high << 64 | result.low


print([count(n) for n in range(1, 13)])
