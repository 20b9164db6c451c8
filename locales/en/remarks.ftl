## Said above the present screen. $example is a wish that works in this shop.

remark-greeting = { $named ->
        [yes] Welcome to { $shop }!
       *[no] Hello!
    } A few quick questions and I’ll find your best match.
remark-help =
    I ask only what it takes to find your best match, then show it with the trade-offs around it.

    • Tap an answer, or type it.
    • Give several at once: { $example }
    • Ask about a product in the results: why 1, same 1, like 1
    • /start begins again; /language changes the language.
remark-not-understood = Sorry, I didn’t understand “{ $text }”. { $asking ->
        [yes] Tap an answer below or type one
       *[no] Use the buttons below
    }, or write your wishes like this: { $example }
remark-not-text = I can only read text and buttons.
remark-too-long = That is more than I can read at once. Please keep it under { $limit } characters.
remark-unknown-attribute = I can’t search by “{ $text }”. I know about { $attributes }.
remark-unknown-value = { $label }: I don’t know “{ $text }”. Try { $examples }.
remark-unknown-product = I can’t find a product “{ $text }”.
remark-product-gone = Sorry, that product is no longer available.
remark-too-many = That is more wishes than I can keep in mind. Please drop some first.
remark-nothing-before = We are at the very beginning.
remark-old-button = That button was for an earlier step. Here is where we are now.
