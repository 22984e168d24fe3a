def decode(blob):
    return None
