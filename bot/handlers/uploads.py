"""What a server's own maps and scenarios have in common: keeping and removing them."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiosqlite import Connection

from bot.handlers.request import Request
from bot.refusals import RefusalError
from bot.store import pictures, uploads
from bot.store.uploads import Kind, Upload
from bot.ui.message import Message
from rules.names import find, fold
from rules.narration.text import bold

NOT_UNICODE = (
    "\nThe file is not Unicode, so check the names. If one is wrong, pick UTF-8 as the "
    "encoding under Save As in your editor, and upload it again."
)


@dataclass(frozen=True, slots=True)
class UploadKind:
    """A server's uploads of one kind. With Faro's own, `most` of them fit in one menu."""

    kind: Kind
    noun: str
    most: int
    shipped: Mapping[str, str]
    """The names of Faro's own, by key."""
    prefix: str = ""
    """Starts each key, so that a later release's own cannot have the same."""
    renaming: str = "Change the name in the file."

    async def contents(self, request: Request) -> list[Upload]:
        async with request.service.database.reading() as db:
            return await uploads.of_server(db, self.kind, request.guild_id)

    @asynccontextmanager
    async def keeping(self, request: Request, name: str, text: str) -> AsyncIterator[Connection]:
        """Add an upload, or replace the actor's own of that name, and lend its transaction."""
        slug, noun = slug_of(name), self.noun
        upload = Upload(self.prefix + slug, name, request.actor.user_id, text)
        async with request.service.database.transaction() as db:
            others = await uploads.of_server(db, self.kind, request.guild_id)
            if old := next((other for other in others if other.key == upload.key), None):
                self.require_owner(request, old)
            elif slug in self.shipped or name in self.shipped.values():
                raise RefusalError(f"One of Faro's own {noun}s is called {name}. {self.renaming}")
            elif len(others) >= self.most:
                raise RefusalError(
                    f"A server keeps {self.most} {noun}s. Make room with /{noun} remove."
                )
            await uploads.save(db, self.kind, request.guild_id, upload)
            yield db

    async def keep(self, request: Request, name: str, text: str) -> None:
        async with self.keeping(request, name, text):
            pass

    async def remove(self, request: Request, name: str) -> None:
        kept = await self.contents(request)
        found = find(name, kept, lambda each: (each.name, each.key), f"uploaded {self.noun}")
        self.require_owner(request, found)
        async with request.service.database.transaction() as db:
            await uploads.remove(db, self.kind, request.guild_id, found.key)
            await pictures.free_unused(db)
        await request.reply(Message(content=f"{bold(found.name)} is gone. Games on it play on."))

    def require_owner(self, request: Request, upload: Upload) -> None:
        if not may_change(request, upload):
            raise RefusalError(
                f"{upload.name} is somebody else's {self.noun}. Use another name, "
                "or ask anyone who can manage this channel."
            )


def may_change(request: Request, upload: Upload) -> bool:
    return upload.user_id == request.actor.user_id or request.actor.manages_channel


def slug_of(name: str) -> str:
    return fold(name).replace(" ", "-")[:60]
