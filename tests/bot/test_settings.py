from pathlib import Path

from bot import Settings, create_bot


def test_settings_come_from_a_dot_env_as_notepad_saves_it(tmp_path):
    (tmp_path / ".env").write_bytes(
        b"\xef\xbb\xbfFARO_TOKEN=hush\r\nFARO_DATABASE=x.db\r\nOTHER=1\r\n"
    )
    settings = Settings()
    assert (settings.token.get_secret_value(), settings.database) == ("hush", Path("x.db"))
    assert "hush" not in repr(settings)


def test_a_bot_is_made_without_a_token_a_file_or_a_privileged_intent(tmp_path):
    bot = create_bot(Settings(database=tmp_path / "faro.db"))
    assert [name for name, asked in bot.intents if asked] == ["guilds"]
    assert list(tmp_path.iterdir()) == []
