"""Finds the steps that compute on weights alone, and moves them to where they are needed."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import replace

from ..._stages.program.program import Program, Step, make_block


def constant_steps(program: Program, exclude: Container[str] = ()) -> dict[str, Step]:
    """Return the top-level steps that give the same value in every run, in program order.

    Args:
        exclude: Steps to leave out, together with all that depend on them.
    """
    constants: dict[str, Step] = {}
    for step in program.main.steps[:-1]:
        changing = step.id in program.volatile or step.id in program.random or step.blocks
        if not changing and step.id not in exclude and constants.keys() >= set(step.reads):
            constants[step.id] = step
    return constants


def with_late_constants(program: Program, exclude: Container[str] = ()) -> Program:
    """Return a program that computes each constant just before the first step that reads it.

    A converted graph decodes all its weights before its first layer. Decoding them one at a time
    needs far less memory, and is faster because each weight reuses the memory of the one before.

    Args:
        exclude: Steps that stay in their place.
    """
    if any(step.blocks for step in program.main.steps):
        return program
    waiting = constant_steps(program, exclude)
    read = {name for step in program.main.steps for name in step.reads}
    waiting = {name: step for name, step in waiting.items() if name in read}
    steps: list[Step] = []
    for step in [step for step in program.main.steps if step.id not in waiting]:
        due, names = [], list(step.reads)
        while names:
            if constant := waiting.pop(names.pop(), None):
                due.append(constant)
                names += constant.reads
        due.sort(key=lambda constant: program.order[constant.id])
        # The steps are copied, since `make_block` sets what each of them frees.
        steps += map(replace, [*due, step])
    return replace(program, main=make_block(program.main.variables, steps))
