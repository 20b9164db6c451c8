"""A reaction comes as an edit, and must repeat nothing that an owner or a shopper did."""

from tests.bot.processes import until
from tests.bot.shops import kettles


async def test_a_reaction_repeats_no_command_or_upload(open_for_business, telegram, owner):
    about = {"file_id": "a", "file_unique_id": "first", "file_name": "new.csv"}
    telegram.files |= {"a": kettles(30).encode(), "b": kettles(31).encode()}
    async with open_for_business():
        for command in ("/login", "/id"):
            await owner.says(command)
            owner.edit()
        await owner.says(caption="Our kettles", document=about)
        owner.edit(document=about | {"file_id": "another id of the same file"})
        await owner.edits(document=about | {"file_id": "b", "file_unique_id": "second"})
    assert [call["file_id"] for call in telegram.called("getFile")] == ["a", "b"]
    assert len(owner.messages) == len(["welcome", "/login", "/id", "a", "b"])


async def test_a_reaction_repeats_no_line_of_a_thread(open_for_business, owner, shopper):
    def count(person, words):
        return sum(words in message["text"] for message in person.messages)

    async with open_for_business():
        await shopper.asks_about("k1", "Is it loud?")
        await until(lambda: count(owner, "Is it loud?"))
        request = owner.messages[-1]
        owner.type("Not at all.", reply_to_message=request)
        owner.edit()
        owner.type("It hums.", reply_to_message=request)
        await until(lambda: count(shopper, "It hums."))
        await owner.says("/id")
        shopper.type("Good to know.")
        shopper.edit()
        shopper.type("Goodbye.")
        await until(lambda: count(owner, "Goodbye."))
    assert count(shopper, "Not at all.") == count(owner, "Good to know.") == 1
