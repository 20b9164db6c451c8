## A thread with a person at the shop. The limit in thread-enough is that in bot/requests/threads.py.

command-human = Talk to a person
thread-heading = You are writing to a person at the shop
thread-how = What you type now goes to the shop, not to the adviser. Their reply will appear here, and may take a while.
thread-how-in-group = What you write to me here now goes to the shop. Their reply will come in your private chat with me: if you have none yet, open it and press Start.
thread-leave = ‹ Back to adviser
thread-end = End the conversation
thread-reply = A person at the shop writes:
thread-ended-by-shop = The shop has ended the conversation. You are back with the adviser. To write to the shop again, send { $command }.
thread-enough = That was not sent: the shop has yet to answer your last ten messages. Please wait for their reply.
remark-sent-to-shop = ✓ Your message is on its way to the shop.
remark-only-text-to-shop = That was not sent: I can pass only text on to the shop. Please type it.
remark-with-adviser = You are back with the adviser, and the shop does not see what you type. To write to them again, send { $command }.
remark-thread-ended = Your conversation with the shop has ended. You are back with the adviser.
remark-nobody-to-ask = Sorry, there is nobody at the shop that I can pass a message to from this chat.

## The same thread in an owner's chat.

owner-thread-shopper = The shopper writes:
owner-thread-colleague = { $name } answered the shopper:
owner-thread-left = The shopper ended the conversation.
owner-thread-closed = { $name } ended the conversation.
owner-answer-posted = Your answer is in their web chat. They see it now if the page is open, or else when they return.
owner-thread-over = That was not sent: this conversation has ended.
owner-thread-gone = That was not sent: the shopper has deleted this conversation, or it has expired.
