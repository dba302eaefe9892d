"""The permissions that Faro needs, and what to say when it lacks one."""

import discord

from rules.narration.text import listed

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
)


def cannot_post(interaction: discord.Interaction) -> str:
    """What stops Faro from posting in the channel at all, or nothing."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    send = "send_messages_in_threads" if in_thread else "send_messages"
    missing = _missing(interaction, "view_channel", send)
    return missing and f"I cannot post here until a server admin gives me {missing}."


def plain_text_warning(interaction: discord.Interaction) -> str:
    """What makes Faro's posts plainer than they should be, or nothing."""
    missing = _missing(interaction, "embed_links", "attach_files")
    return missing and f"I will use plain text here until a server admin gives me {missing}."


def _missing(interaction: discord.Interaction, *names: str) -> str:
    lacked = [name for name in names if not getattr(interaction.app_permissions, name)]
    return listed([name.replace("_", " ").title().replace(" In ", " in ") for name in lacked])
