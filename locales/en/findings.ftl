## What the checks found, on the Connect page and, in English, in `whichone doctor`.

finding-address = The chat’s address is { $address }. Whether it answers was not tested.
finding-no-address = WHICHONE_PUBLIC_URL is not set, so links name the address at which Whichone listens. Set it to the chat’s public address.
finding-address-computer = { $address } opens only on this computer. For shoppers, put a public address in WHICHONE_PUBLIC_URL.
finding-address-network = { $address } opens only in your own network. For shoppers, put a public address in WHICHONE_PUBLIC_URL.
finding-address-unencrypted = { $address } has no HTTPS, so others could read a link to the dashboard. Serve it over HTTPS, and correct WHICHONE_PUBLIC_URL.
finding-address-path = WHICHONE_PUBLIC_URL must be the address of the chat itself, which is probably { $address }
finding-sites = These sites may show the chat: { $sites }
finding-no-sites = No site may show the chat. To allow yours, list it in WHICHONE_WEB_ORIGINS.
finding-too-slow = The checks took over { $seconds } seconds, and were stopped. Check the connection, and try again.

## Telegram.

finding-telegram-off = Telegram is off. To turn it on, set TELEGRAM_BOT_TOKEN to a token from @BotFather.
finding-token = The bot is { $link }
finding-token-unknown = Telegram does not know this bot’s token. Copy the whole token that @BotFather gave you into TELEGRAM_BOT_TOKEN.
finding-telegram-away = Telegram cannot be reached ({ $reason }). Check the connection, and TELEGRAM_API_URL or HTTPS_PROXY if you set them.
finding-after-token = Fix the token first.
finding-polling = There is no webhook, so the bot polls. Updates waiting at Telegram: { $count }.
finding-webhook = The webhook is set to { $host }. Updates waiting at Telegram: { $count }.
finding-webhook-in-the-way = This bot’s messages go to a webhook at { $host }. To get them here instead, and cut that service off, run `whichone serve --take-over` once.
finding-webhook-elsewhere = Telegram has another webhook, at { $host }. Start Whichone again, which sets yours.
finding-webhook-unset = Telegram has no webhook. Start Whichone, which sets yours.
finding-webhook-failing = Telegram cannot deliver to { $host } ({ $reason }). Check that Whichone runs, and that the address reaches it over HTTPS. Updates waiting at Telegram: { $count }.
finding-owners = The bot can write to { $ids }.
finding-owner-unmet = The bot cannot write to { $id }. That owner must open { $link } and press Start; or correct WHICHONE_OWNERS.

## The model. $setting is WHICHONE_MODEL or WHICHONE_SPEECH_MODEL.

finding-no-model = No model is set, and none is needed. To add one, see docs/model.md.
finding-model = { $name } answered in the right form in { $seconds } seconds.
finding-speech = { $name } took a second of silence.
finding-model-timeout = It took over { $seconds } seconds. A local model may still be loading, so try again; otherwise choose a faster one in { $setting }.
finding-model-unreachable = Nothing answers at WHICHONE_MODEL_URL. Check it, and that the service runs.
finding-model-nonsense = Its reply was not the JSON that was asked for. Choose another in { $setting }.
finding-model-status = The service answered with status { $status }. Check { $setting }, and that WHICHONE_MODEL_URL is the API’s base, which usually ends in /v1.
finding-model-401 = The service refuses the key. Check WHICHONE_MODEL_KEY.
finding-model-403 = The service forbids this call. Check WHICHONE_MODEL_KEY, and that it may use { $setting }.
finding-model-429 = The service’s own limit is reached. Check your account’s quota.
finding-after-catalog = Fix the catalog first.

## The store, its key and the catalog. $place is a file, or WHICHONE_SECRET_KEY.

finding-redis = Redis takes writes.
finding-sqlite = The data is in SQLite, in { $folder }
finding-after-store = Fix the store first.
finding-key = The secret key in { $place } suits the store. This shop is known as { $id }.
finding-key-new-shop = The secret key in { $place } suits the store. This shop is new, and will be known as { $id }.
finding-no-key = None yet. The first run makes { $place }
finding-key-no-catalog = The shop is not known to the store until its catalog loads.
finding-catalog = Products that can be recommended: { $count }.

## What was done to the data or its key while the shop served. $file and $copy are paths.

finding-store-emptied = The store was emptied, as when Redis is flushed, or restarts without saving. Conversations, saved lists, requests and totals are gone; Whichone puts back the catalog and goes on. To get the rest back, stop Whichone and restore a backup. If nobody emptied it, set Redis to appendonly yes and maxmemory-policy noeviction.
finding-key-put-back = The key file { $file } was deleted or moved. Whichone has put it back, and nothing is lost. Keep it, and back it up: the shop’s data cannot be read without it.
finding-key-unsaved = The key file { $file } was deleted or changed, and cannot be saved again, so the shop has stopped answering. Do not stop Whichone, which has the only copy. Make that folder writable, with room, and it will go on by itself.
finding-key-changed = The key file { $file } was changed, and a restart could not read the shop’s data with it, so the shop has stopped answering. The right key is saved in { $copy }. Move that into its place.
finding-data-put-back = { $file }, or a file that belongs with it, was deleted or moved. Whichone has put it back, and nothing is lost. To move, restore or delete the shop’s data, stop Whichone first.
finding-data-unsaved = { $file } was deleted, moved or replaced, and cannot be saved again ({ $reason }). Do not stop Whichone, which has the only copy. Make that folder writable, with room, and it will go on by itself.
finding-data-replaced = { $file } was replaced by another file, so the shop has stopped answering. All that it held until then is saved in { $copy }. To use the new file, restart Whichone and delete that copy. To undo the change, stop Whichone and move the copy into the new file’s place.
finding-data-changed = { $file } was changed by another program while in use. If that was to restore a backup, old and new are now mixed. Stop Whichone, delete any files beside it that end in -wal or -shm, and copy the backup in again.
finding-data-damaged = { $file } was changed by another program while in use and is damaged, so the shop has stopped answering. If that was to restore a backup, old and new are now mixed. Stop Whichone, delete any files beside it that end in -wal or -shm, and copy the backup in again.
