## Above a question. $products is a count with its noun, such as "31 cars".

# Also given: $count.
standing-at-start = { $products } to choose from. Leading: { $leader }
standing = { $products } { $count ->
        [one] fits
       *[other] fit
    }. Leading: { $leader }
standing-none = Nothing matches everything. Closest: { $leader }

## Questions, where the shop has not worded its own.

ask-budget = What is your budget?
ask-department = What are you looking for?
ask-value = { $label }: what would you like?
ask-number = { $label }: what would suit you?
ask-flag = { $label }: yes or no?
ask-tags = { $label }: what should it have?
ask-narrower = { $label }: can you narrow it down?
ask-need = What do you need it for?
ask-meaning = What did you mean by “{ $text }”?
ask-language = Which language shall we speak?

or-type-value = Tap one, or type it.
or-type-number = Tap one, or type a number.
or-type-wishes = Tap one, or tell me in your own words.
tick-any = Tick all that would do.
tick-all = Tick all that you need.
ticked = Ticked: { $values }

## Why do you ask?

# $near_misses is "yes" when the count is more than the number of products said to fit.
# Also given: $count.
why-confirms = If you pick “{ $answer }”, another { $products }{ $near_misses ->
        [yes] , near misses included,
       *[no] {""}
    } can no longer beat { $leader }.
# Also given: $count, $near_misses.
why-settles = If you pick “{ $answer }”, that settles it: { $leader } wins, and the other { $products } in the running can no longer catch up.
why-differs = The ones still in the running differ in { $label }. If you pick “{ $answer }”, { $leader } leads.
# Also given: $count.
why-narrows = So that I offer nothing that won’t do. Picking “{ $answer }” rules out { $ruled_out }.
why-must = So that I show you the right version, and nothing that won’t do.
why-need = Each of these stands for a few usual wishes, so I have less to ask. You can change any of them later.

## Buttons. A phone shows about 20 characters on each of two in a row.

does-not-matter = Doesn’t matter
why-ask = Why do you ask?
back = ‹ Back
show-results = Show results
pick-several = Pick several
ticked-value = ☑ { $value }
unticked-value = ☐ { $value }
done = Done
something-else = Something else
earlier-page = ‹ Previous
later-page = More ({ $page }/{ $pages }) ›
