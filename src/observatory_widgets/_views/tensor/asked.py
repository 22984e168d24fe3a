"""A widget that the browser asks things of. `js/src/shared/widget/kernel.ts` asks."""

from __future__ import annotations

from typing import Any

import traitlets

from ..._privacy.redactor import redact
from ..graph.wire import Json
from ..shared.drawn_widget import Pictured
from .panel import complaint


class Asked(Pictured):
    """Has a tensor panel's traits, and replies to every request, if only with an error."""

    _tensor = traitlets.Dict().tag(sync=True)
    _cells = traitlets.Dict(None, allow_none=True).tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.on_msg(Asked._receive)

    @traitlets.validate("_tensor")
    def _redact_tensor(self, proposal: Any) -> Json:
        return redact(proposal.value)

    def _answer(self, request: Json) -> str:
        raise NotImplementedError

    def _publish(self, traits: Json) -> None:
        with self.hold_sync():
            for name, value in traits.items():
                setattr(self, name, value)

    def _receive(self, content: Any, buffers: Any) -> None:
        if not (isinstance(content, dict) and "ticket" in content):
            return
        try:
            reply = {"said": self._answer(content)}
        except Exception as error:  # noqa: BLE001 - Raised here, it would leave the browser waiting.
            reply = {"error": complaint(error)}
        self.send(reply | {"ticket": content["ticket"]})
