## The command menu, and what a channel says for itself.

command-start = Start again
command-saved = What you saved
command-help = How this works
command-language = Change the language
trouble = Sorry, something went wrong on my side. Please try again.
# It brings the buttons that one message had no room for. At most 20 characters.
more-buttons = More actions
terminal-hint = Type a number to press that button, or type your answer. To answer with a small number, write =4. Ctrl+D leaves.

## /privacy and /forget. The periods are those in bot/conversation/privacy.py.

command-privacy = What I keep about you
command-forget = Delete my data
forgotten-on-the-web = Your answers, saved list, language and the messages in this chat are gone, and so is any request still waiting for the shop. What the shop has already received stays with it.
privacy-session = Your answers, the words you asked me to look for and your place in our conversation, for 30 days after you last use this chat.
privacy-keepsake = Your saved list and the language you chose, for a year.
privacy-waiting = I keep no history of your messages to me. If I cannot answer one at once, I hold it until I can, for a day at most.
privacy-edits = In Telegram I keep a short code of each message for up to two days, to tell an edit from a reaction.
privacy-totals = The shop can see totals, such as how many people opened a product or tapped Buy. They do not identify you.
privacy-phrases = Those totals stay for 400 days. They include phrases of up to three words that I could not help with: words for goods and the like, or ones that three different people typed. Of any other such phrase I keep only a code, with a mark that you typed it, for 60 days at most.
privacy-request = Only if you write to the shop do its owners get your messages to them, your wishes and, in a messenger, your name and profile.
privacy-phone = On WhatsApp they also get your phone number, unless you have hidden it.
privacy-request-held = I keep your conversation with the shop, up to 100 messages, for 30 days after the last one. A reply from the shop counts as using this chat. I also remember for a day that you sent a request.
privacy-forget = What I keep is encrypted. Send { $forget } to delete it now.
privacy-continue = Continue
forgotten = Deleted
forgotten-details = Your answers, saved list and language are gone, and so is my copy of your conversation with the shop. Messages already delivered to you or to the shop stay where they are.

## Telegram's groups and floods. The first and last must fit in 200 characters.

not-your-buttons = These buttons are someone else's. Send /start to get your own.
anonymous-sender = I cannot tell anonymous senders apart. Write as yourself, or in a private chat with me.
reply-in-group = To write to me in this group, reply to my message.
shop-closed = We are updating our catalog. Please come back soon.
shop-being-set-up = This shop is being set up. Please come back soon.
too-fast = That was more than I can keep up with, so I skipped some of it. Please wait a moment.
