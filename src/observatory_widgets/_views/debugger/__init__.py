"""What a Debugger shows. `js/src/debugger/` draws it."""
