## WhatsApp. A button holds 20 characters, and the hint 60.

whatsapp-choose = Choose
whatsapp-what-else = What else would you like to do?
# Each word after the colon must be one that words.toml knows.
whatsapp-hint = You can also type: help, language, privacy
# What a link to the shop fills in for the shopper to send.
whatsapp-hello = Hello!

## For the owner: what the checks find, and why nothing can be sent.

finding-whatsapp-off = WhatsApp is off. To turn it on, follow docs/whatsapp.md.
finding-whatsapp-number = Meta knows the number of { $name }: { $link }
finding-whatsapp-number-unknown = Meta does not show this number to this token ({ $reason }). WHATSAPP_PHONE_NUMBER_ID is the Phone number ID in Meta’s console, not the phone number, and the token’s system user needs access to that WhatsApp account.
finding-whatsapp-away = WhatsApp gave no usable answer ({ $reason }). Check the connection, and WHATSAPP_API_URL or HTTPS_PROXY if you set them.
finding-whatsapp-secret = The app secret is right.
finding-whatsapp-secret-wrong = WHATSAPP_APP_SECRET is not that of the token’s app, so every message would be refused. Copy it from App settings, Basic, in Meta’s console.
finding-whatsapp-webhook = Meta posts messages to { $address }
finding-whatsapp-webhook-unset = Meta has no webhook for this number. In its console, set the Callback URL to { $wanted } and subscribe to “messages”.
finding-whatsapp-webhook-elsewhere = Meta posts messages to { $address } instead. In its console, set the Callback URL to { $wanted }
finding-whatsapp-unsubscribed = The app is not subscribed to this number’s WhatsApp account, so Meta posts no messages. Start Whichone again, and it will subscribe the app.
finding-whatsapp-healthy = Meta lets this number send.
finding-whatsapp-blocked = Meta blocks this number from sending. { $reason }
finding-whatsapp-out-token = Shoppers on WhatsApp get no replies: the token is wrong or has expired. Put a system user’s permanent token in WHATSAPP_TOKEN, and restart.
finding-whatsapp-out-permission = Shoppers on WhatsApp get no replies: the token lacks a permission. Make one with whatsapp_business_messaging and whatsapp_business_management, put it in WHATSAPP_TOKEN, and restart.
finding-whatsapp-out-access = Shoppers on WhatsApp get no replies: Meta does not show this number to this token. Check that WHATSAPP_PHONE_NUMBER_ID is the Phone number ID, not the phone number, and that the token’s system user is assigned its WhatsApp account. Then restart.
finding-whatsapp-out-number = Shoppers on WhatsApp get no replies: the number is not registered, or its display name is not approved. See Phone numbers in Meta’s WhatsApp Manager.
finding-whatsapp-out-restricted = Shoppers on WhatsApp get no replies: Meta has restricted or locked the account. Its WhatsApp Manager says why, and how to appeal.
finding-whatsapp-out-payment = Shoppers on WhatsApp get no replies: Meta cannot charge the account. Add or correct its payment method in WhatsApp Manager.
finding-whatsapp-out-spam = Shoppers on WhatsApp get no replies: Meta has limited the number after reports of spam. See its quality rating in WhatsApp Manager.
