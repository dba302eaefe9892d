"""The host's application in Discord's developer portal: its links, and what is set wrongly."""

import discord

from bot.handlers.permissions import NEEDED

ADDRESS = "https://discord.com/developers/applications"


async def application_of(token: str) -> discord.AppInfo:
    """Ask Discord whose a token is. This does not count against the limit on logins."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    async with discord.Client(intents=discord.Intents.none()) as client:
        await client.login(token)
        assert client.application is not None
        return client.application


def invite_link(application_id: int) -> str:
    """The link that adds Faro to a server."""
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def user_install_link(application_id: int) -> str:
    """The link that adds Faro's dice and rules to one person's account."""
    link = discord.utils.oauth_url(application_id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"


def changes_needed(application: discord.AppInfo) -> list[str]:
    """What to change in the portal, for each setting that would stop a part of Faro."""
    in_servers = application.guild_integration_config is not None
    for_users = application.user_integration_config is not None
    changes = []
    if application.interactions_endpoint_url:
        changes.append(
            "On the General Information page, empty Interactions Endpoint URL, "
            "or no command will reach Faro."
        )
    # Discord may leave both kinds of install out of its answer, which says nothing about either.
    if for_users and not in_servers:
        changes.append("On the Installation page, tick Guild Install, or no server can add Faro.")
    if in_servers and not for_users:
        changes.append(
            "On the Installation page, tick User Install, so that /roll can work anywhere."
        )
    if application.bot_require_code_grant:
        changes.append(
            "On the Bot page, switch off Requires OAuth2 Code Grant, or the invite link will fail."
        )
    return changes
