LOGGERS = ()


def read_rejection(record):
    return None
