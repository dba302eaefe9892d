"""Shows a form as a Discord modal, and reads the modal back."""

from collections.abc import Iterable, Mapping
from typing import Any

import discord

from bot.ui.message import MENU_LENGTH
from bot.ui.rendering import select_option
from bot.ui.text import clip
from rules.forms import Field, Filled, Form, Number, OneOf, Several, Typed

_MOST_CHECKBOXES = 10

Control = discord.ui.Item[discord.ui.Modal]


def modal(form: Form, custom_id: str, given: Mapping[str, Filled]) -> discord.ui.Modal:
    """A form as a modal. `given` pre-fills the fields that it names, ahead of their defaults."""
    shown = discord.ui.Modal(title=clip(form.title, 45), custom_id=custom_id, timeout=None)
    for field in form.fields:
        control = _control(field, given.get(field.key, field.default))
        typed = isinstance(control, discord.ui.TextInput) and isinstance(field, Several)
        hint = clip(f"One name on each line. {field.hint}" if typed else field.hint, 100)
        shown.add_item(
            discord.ui.Label(
                text=clip(field.label, 45), description=hint or None, component=control
            )
        )
    shown.stop()
    return shown


def _control(field: Field, value: Filled | None) -> Control:
    if isinstance(field, Number):
        text = f"{value:g}" if isinstance(value, int | float) else str(value or "") or None
        return discord.ui.TextInput(custom_id=field.key, default=text, max_length=20)
    if isinstance(field, Typed):
        return discord.ui.TextInput(
            custom_id=field.key,
            default=str(value) if value else None,
            max_length=field.longest,
            required=field.default != "" and not (field.optional or field.paragraph),
            style=discord.TextStyle.paragraph if field.paragraph else discord.TextStyle.short,
        )
    picked = value if isinstance(value, tuple) else (value,)
    single = isinstance(field, OneOf)
    if len(field.choices) > MENU_LENGTH:
        named = "\n".join(choice.label for choice in field.choices if choice.key in picked)
        return discord.ui.TextInput(
            custom_id=field.key,
            style=discord.TextStyle.short if single else discord.TextStyle.paragraph,
            default=named or (value if isinstance(value, str) else None) or None,
            required=single,
        )
    options = [select_option(c.key, c.label, c.detail, c.key in picked) for c in field.choices]
    if isinstance(field, OneOf):
        return discord.ui.Select(custom_id=field.key, options=options, required=True)
    most = min(field.most or len(options), len(options))
    if len(options) > _MOST_CHECKBOXES:
        return discord.ui.Select(
            custom_id=field.key, options=options, required=False, min_values=0, max_values=most
        )
    boxes = [
        discord.CheckboxGroupOption(
            value=o.value, label=o.label, description=o.description, default=o.default
        )
        for o in options
    ]
    return discord.ui.CheckboxGroup(
        custom_id=field.key, options=boxes, required=False, min_values=0, max_values=most
    )


def submitted(components: Iterable[Mapping[str, Any]]) -> dict[str, Filled]:
    """The values in a submitted modal, by field."""
    controls = [label["component"] for label in components if "component" in label]
    return {
        control["custom_id"]: tuple(control["values"])
        if "values" in control
        else control.get("value") or ""
        for control in controls
    }
