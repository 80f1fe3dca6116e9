"""Compresses each WebSocket message by itself, so that an idle socket holds no zlib state.

Daphne leaves compression off. Autobahn's own keeps about 300 kB for each socket.
"""

import zlib
from typing import Any

from autobahn.websocket import compress


class StatelessDeflate(compress.PerMessageDeflate):  # type: ignore[misc]
    _compressor: Any

    def start_compress_message(self) -> None:
        self._compressor = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=-self.server_max_window_bits)

    def end_compress_message(self) -> bytes:
        last: bytes = super().end_compress_message()
        self._compressor = None
        return last

    def end_decompress_message(self) -> None:
        super().end_decompress_message()
        self._decompressor = None


# Autobahn looks the class up here for each socket.
compress.PERMESSAGE_COMPRESSION_EXTENSION["permessage-deflate"]["PMCE"] = StatelessDeflate


def accept(offers: list[Any]) -> compress.PerMessageDeflateOfferAccept | None:
    """Choose among the kinds of compression that a browser offers."""
    for offer in offers:
        if isinstance(offer, compress.PerMessageDeflateOffer):
            return compress.PerMessageDeflateOfferAccept(
                offer, request_no_context_takeover=True, no_context_takeover=True
            )
    return None
