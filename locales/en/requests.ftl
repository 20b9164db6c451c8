## Ask the shop: what would be sent, before the shopper agrees.

ask-the-shop = Ask the shop
send = Send
request-heading = Send this to the shop?
request-product = • Product: { $product }
request-wishes = • Your wishes: { $wishes }
request-profile = • Your name and a link to your profile, so that they can reply
request-phone = • Your name and phone number, so that they can reply
request-note = • Your message: “{ $text }”
request-add-note = To add a question, type it now.
request-add-contact = Type your message. The reply will appear here; add a phone number or email if you may not come back to this page.
request-change-note = Anything more that you type is added. To start afresh, go back.
remark-note-too-long = That is a little long. Please keep it under { $limit } characters.
remark-request-sent = Your request is on its way to the shop.
