"""The one way in which layers and tables spell the names of a DataFrame's columns."""


def column_name(key: object) -> str:
    """Text for any key. The levels of a MultiIndex are joined by spaces."""
    return " ".join(map(str, key)).strip() if isinstance(key, tuple) else str(key)
