## The Connect page.

connect-channel = { $name ->
        [web] Web chat
        [telegram] Telegram
        [whatsapp] WhatsApp
        [model] Language model
        [store] Stored data
       *[other] { $name }
    }
connect-copy = Copy
connect-copied = Copied
connect-address = Your chat’s address
connect-open = Open the chat
connect-only-computer = This address works only on the computer that runs the shop. Shoppers cannot open it.
connect-only-network = This address works only inside your own network. Shoppers elsewhere cannot open it.
connect-only-unencrypted = This address has no HTTPS. Others could read what is sent, and most sites will not show the chat.
connect-go-public = How to get a public address
connect-go-public-how = Whichone must run on a server that has a name and HTTPS. Whoever hosts your site can set that up from docs/deploying.md in Whichone’s folder. Then follow these steps, with your own address in place of the example.
connect-not-yet = This will work for shoppers only once the chat has a public address.
connect-env-open = In Whichone’s folder, open the file { $file } in a text editor. If there is none, make it.
connect-env-line = Put this line in place of any that begins the same way, and save.
connect-env-restart = Stop Whichone and start it again. With Docker, run:
connect-site = On your own site
connect-snippet-how = Paste this where your site’s editor takes custom HTML or code for every page, such as the footer. A “{ $label }” button then appears in the corner.
connect-site-address = Your site’s address
connect-site-check = Is it allowed?
connect-site-why = The chat appears only on sites that you have allowed.
connect-site-allowed = { $site } is allowed to show the chat.
connect-site-barred = { $site } is not allowed yet, so the chat will not appear there. To allow it:
connect-site-bad = That is not a site’s address. Copy it from your browser’s address bar.
connect-links = Links and QR codes
connect-links-for = A product or a wish
connect-links-how = A product’s name or id, or what a shopper would type. Leave it empty for the start.
connect-links-make = Make the link
connect-link-opens = Opens on:
connect-link-too-long = That is too long for a link. Use fewer words, or a product’s id.
connect-qr = QR code
connect-download = Download the QR code
connect-checks = Is everything working?
connect-check-now = Check now
connect-checking = Checking…
connect-check-how = This calls the service, and changes nothing.
connect-verdict-ok = Fine
connect-verdict-skip = Note
connect-verdict-fix = To fix
