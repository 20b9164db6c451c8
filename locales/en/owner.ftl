## For anyone. The first two must fit in 200 characters.

owners-only = That is for the shop’s owners, in a private chat with me. Your Telegram id is { $id }.
your-id = Your Telegram id is { $id }
share-help = Help me choose
request-enough = That was not sent: you have reached today’s limit of requests. The shop has your earlier ones.
request-later = That was not sent: the shop cannot take more requests just now. Please try again later.

## An owner's commands.

owner-welcome = You are an owner of this shop
owner-requests-here = Shoppers’ requests will arrive in this chat. You can also try me as a shopper.
owner-command-stats = What shoppers did and wanted
owner-command-report = Full report
owner-command-link = A link and QR code for an advert
owner-command-catalog = Your catalog
owner-command-restore = Go back to the previous version
owner-command-owner = Owner’s commands

## A shopper's request.

owner-request = New request
owner-request-web = New request from the web chat
owner-request-wishes = • Wishes: { $wishes }
owner-request-note = • Message: “{ $text }”
owner-request-late = • Sent: { $when }
owner-request-how = Tap the name to write to them. Or reply to this message, and I will pass it on.
owner-request-how-web = Reply to this message, and it appears in their web chat. If they left a contact, that may be quicker.
owner-request-how-whatsapp = Reply to this message, and I will pass it on. WhatsApp allows that for 24 hours after they last wrote.
owner-answer = Answer through the bot
owner-answer-how = Hold this message, choose Reply, and type your answer.
owner-answer-sent = Your answer was sent to the shopper.
owner-answer-refused = That was not sent: the shopper has blocked me, or has no private chat with me. Try tapping their name.
owner-answer-undelivered = That could not be delivered to the shopper. Try again later, or write to them from your own phone.
owner-answer-too-late = That could not be sent: WhatsApp allows replies for only 24 hours after the shopper’s last message. Write to them from your own phone, or answer again when they next write.
owner-answer-text-only = That was not sent. I can pass on only text, up to { $limit } characters.

## The catalog.

catalog-demo = Shoppers see the demo. Products: { $count }.
catalog-source = Shoppers see { $name }, from the source I was set up with. Products: { $count }.
catalog-upload = Shoppers see the uploaded file { $name }. Products: { $count }.
catalog-address = Shoppers see { $name }, and I follow its changes at { $host }. Products: { $count }.
catalog-not-loaded = The version you chose has not loaded. If this lasts, send the file again.
catalog-send-file = To change the catalog, send me a product file. I will show what changes before anything is published.
catalog-use-source = Go back to the source
catalog-no-previous = There is no earlier version to go back to.
catalog-published = Published. Products: { $count }.
upload-refused = I cannot use this file. Nothing has changed.
upload-too-large = Here I take files of up to 20 MB. Nothing has changed. Remove columns you do not need, or save the file as XLSX.
upload-broke-off = I could not download the file. Nothing has changed. Please send it again.
upload-not-shared = I cannot read files from your own Bot API server. Nothing has changed. Ask whoever runs it to start it in local mode and share its folder with me, or upload the file in the dashboard.
catalog-sent-settings = The settings are from an uploaded catalog.toml, which applies to new files too.
catalog-ask-again = Ask me the questions again
answers-forgotten = I have forgotten your answers. Send /catalog in a moment to give them again.
upload-doubt = One thing could change a price or what is for sale, so I need your answer first. Nothing has changed yet.
catalog-closed = Shoppers see no products, and are asked to come back soon.
closed-doubt = The catalog needs your answer. Until then, shoppers are asked to come back soon.
catalog-fault = I cannot load the newest version, so prices may be out of date:
preview-link = A Buy button opens: { $link }
held-cut = The catalog’s source seems to stop in the middle of its last line, so shoppers still see the old version.
held-doubt = The new version of the catalog needs your answer. Until then, shoppers see the old one.
preview-cut = ⚠ The last line looks cut short. Is the file complete?
question-next = Next question ({ $count } more)
question-noted = Noted. It takes effect in a moment.
question-stale = That question is no longer open. Send /catalog to see any that are.
terminal-choose = Type a number:
terminal-choose-or-skip = Type your answer, or press Enter to skip:
held = The catalog’s source has shrunk sharply, so shoppers still see the old version. Products before: { $before }. Now: { $after }.
held-release = That is right, publish it
held-released = Shoppers will see the new version in a moment.
held-stale = That version is no longer waiting.

## A file's preview.

preview-unpublished = This is a preview. Shoppers do not see it yet.
preview-shrunk = ⚠ This file is much smaller. Is it complete? Products now: { $before }. In the file: { $after }.
preview-understood = What I understood
preview-size = Products: { $products }. Rows: { $rows }.
preview-price = Prices, from the column “{ $column }”: { $range }
preview-no-price = I found no prices.
preview-asked = Shoppers will be asked about: { $names }
preview-shown = Shoppers will also see: { $names }
preview-facts = Read from the products’ text: { $names }
preview-private = Kept from shoppers: { $names }
preview-left-out = Rows left out: { $names }
preview-added = Added: { $count }
preview-gone = Gone: { $count }
preview-repriced = Repriced: { $count }
preview-price-change = { $product }: { $before } → { $after }
preview-same = No product is added, gone or repriced.
preview-notes = Worth a look
preview-passed-over = Your settings for these will not apply while they are gone or hidden: { $names }
preview-columns-hidden = New columns, kept from shoppers: { $names }
preview-columns-shown = New for shoppers: { $names }
preview-columns-gone = Shoppers will no longer see: { $names }
preview-drops-settings = ⚠ Once you publish, the uploaded catalog.toml is no longer used.
preview-overrides = Once you publish, I ignore changes in the source I was set up with, until you go back to it.
preview-follows = Once you publish, I follow the changes at this address.
preview-publish = Publish
preview-cancel = Cancel
preview-cancelled = Cancelled. Nothing has changed.
preview-stale = That preview is out of date, so nothing has changed. Please start again.

## /link.

link-opens = This opens the bot on:
link-plain = The first question
link-how = For a product or a wish, type its id, its name or the wish after { $command }.
link-too-long = That is too long for a Telegram link. Use fewer words, or a product’s id.
link-not-understood = I found no such product or wish. Try a product’s id, or what a shopper would type.

## /stats and the report.

stats-conversations = Conversations
stats-finished = Reached advice
stats-questions = Questions asked
stats-opened = Products opened
stats-requests = Requests sent
stats-left = Where shoppers left
stats-unmet = Wanted, and not in the shop
stats-each = { $number } per conversation
stats-web = Web
stats-others = Others
stats-gone = No longer in the catalog: { $id }
stats-at-question = Question: { $label }
stats-at-start = The first screen
stats-at-results = A list of products
stats-at-card = A product
stats-at-request = Before sending a request
# $nearest is one of the three messages after this one.
stats-wanted = { $count } { $count ->
        [one] shopper
       *[other] shoppers
    } wanted { $wishes }; { $nearest }.
stats-nearest = the nearest you stock is { $product } ({ $value })
stats-now-stocked = you now stock { $product }
stats-nothing-near = nothing you stock comes close
stats-days = { $count ->
        [1] Today
       *[other] { $count } days
    }
stats-waiting = Requests that have yet to reach owner { $id }: { $count }. If they stay, that owner must open this bot and press Start.
report-title = Shop report
report-page = Open this in a browser for the charts.
report-table = The same figures for a spreadsheet.
report-nothing = Nothing in these days.
report-footer = Days are in the time zone { $zone }. Only totals are kept, and they identify no shopper.
