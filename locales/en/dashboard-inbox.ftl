## The Inbox page.

inbox-switch = Shoppers can write to the shop
inbox-on-alerted = Their messages come here, and to the owners in Telegram.
inbox-on-unalerted = Nothing alerts you while this dashboard is closed, so look in every day. If nobody opens it for { $days } days, shoppers cannot write until someone does.
inbox-paused = Paused, because nobody had opened the dashboard for { $days } days.
inbox-off = Off, in every chat. Conversations that are already open can go on.
inbox-empty = No messages yet. When a shopper writes to the shop, you will see it here.
inbox-waits = Waiting for an answer
inbox-answered = Answered
inbox-ended = Ended
inbox-undelivered = Answer not delivered
inbox-previous = Previous page
inbox-next = Next page
inbox-all = ‹ All conversations
inbox-shopper = Shopper
inbox-you = You
# $id is empty for the owner who signed in from the terminal.
inbox-colleague = Owner { $id }
inbox-language = Language: { $name }
inbox-zone = Time zone: { $zone }
inbox-product = Product
inbox-wishes = Wishes
inbox-no-words = They asked to talk to a person.
inbox-gone = The shopper has deleted this conversation, or it has expired.
inbox-reply = Your answer
inbox-reply-how = The bot passes it on, without your name.
inbox-reply-how-web = They see it now if their chat is open, or else when they return. Nothing alerts them, so use any phone number or email that they left.
inbox-bad-length = That was not sent. Write an answer of up to { $limit } characters.
inbox-end-how = The shopper is told, and goes back to the adviser. After that, only they can begin again.
inbox-end-now = End it now
dashboard-done-thread-ended = The conversation has ended.
inbox-stale = This page cannot update just now. If this lasts, copy anything that you have typed, and reload it.

## What became of an answer.

inbox-fate-delivered = Delivered
inbox-fate-sent = Sent
inbox-fate-posted = Waiting in their web chat
inbox-fate-sending = Sending…
inbox-fate-retrying = Not delivered yet. Trying again.
inbox-fate-stranded = Not delivered: it waits until that messenger is connected again.
inbox-fate-refused = Not delivered: they may have blocked the bot, or cannot be reached there.
inbox-fate-too-late = Could not be sent: WhatsApp allows replies for only 24 hours after their last message.

## The same in an owner's chat.

owner-thread-dashboard-message = An owner answered from the dashboard:
owner-thread-dashboard-end = An owner ended the conversation from the dashboard.
