"""What a Debugger shows. `js/src/views/debugger/` draws it."""
