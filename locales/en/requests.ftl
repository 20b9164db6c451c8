## Ask the shop: what would be sent, before the shopper agrees.

ask-the-shop = Ask the shop
send = Send
request-heading = Send this to the shop?
request-product = • Product: { $product }
request-wishes = • Your wishes: { $wishes }
request-profile = • Your name and a link to your profile, so that they can reply
request-note = • Your message: “{ $text }”
request-add-note = To add a question, type it now.
request-add-contact = Please type your phone number or email, so that they can reply. You can add a question too.
request-change-note = To change your message, type it again.
remark-note-too-long = That is a little long. Please keep it under { $limit } characters.
remark-request-sent = Your request is on its way to the shop.
