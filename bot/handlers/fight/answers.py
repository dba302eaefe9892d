"""From a click on a question's controls to an answer, by way of pages and forms."""

from collections.abc import Mapping, Sequence

from bot.handlers.request import Request
from bot.ui.choices import options_page
from bot.ui.message import Button
from bot.ui.paging import page_named
from bot.ui.routes import Route
from rules.engine.questions import Answer, Option, Question
from rules.forms import Filled


async def pick(
    request: Request, question: Question, route: Route, back: Sequence[Button] = ()
) -> Answer | None:
    """The answer that a click gives, or None if a page or a form was shown instead."""
    if (page := page_named(request.item)) is not None:
        await request.show(options_page(question, route, page, back))
        return None
    return await take(request, question.option(request.item), route)


async def take(request: Request, option: Option, route: Route) -> Answer | None:
    """The answer of an option that was clicked, or None if its form was opened instead."""
    if request.filled is not None:
        return option.answer(request.filled)
    if option.form and option.needs_form:
        await request.open_form(option.form, route.to(option.key))
        return None
    return option.answer()


async def fill(
    request: Request, option: Option, route: Route, typed: Mapping[str, Filled | None]
) -> Answer | None:
    """The answer that a slash command gives, or None if the form was opened instead."""
    fields = {field.key: field for field in option.form.fields} if option.form else {}
    given = {k: fields[k].read(v) for k, v in typed.items() if k in fields and v is not None}
    if option.form and option.needs_form and (not given or option.form.missing(given)):
        await request.open_form(option.form, route.to(option.key), given)
        return None
    return option.answer(given)
