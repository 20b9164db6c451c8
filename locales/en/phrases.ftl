## The pieces that sentences are made of.

language-name = English
# "lower" writes a label such as Seats in lower case inside a sentence; "keep" leaves it alone.
labels-in-sentences = lower
comma = {", "}
quoted = “{ $text }”
yes = yes
no = no

products = { $count } { $count ->
        [one] product
       *[other] products
    }
# $noun is the shop's own word, already in the right plural form.
named-products = { $count } { $noun }
untitled = No. { $id }

# $tight is "yes" for signs such as ″ and °.
amount = { $tight ->
        [yes] { $number }{ $unit }
       *[no] { $number }{"\u00A0"}{ $unit }
    }
# $scale is "years" for a year.
at-least = { $scale ->
        [years] { $value } or later
       *[other] { $value } or more
    }
# $scale is "years" for a year.
at-most = up to { $value }
between = { $low }–{ $high }
none-of = not { $values }
more-values = { $count } more
labelled = { $label }: { $value }
so-far = So far: { $wishes }
heard = Got it: { $wishes }
unread = I couldn’t match { $words } to anything here.

## How a product fits.

matches-everything = Matches everything.
differs-only-in = Differs only in { $attributes }.
differs-in = Differs in { $attributes }.
not-stated-list = Not stated: { $attributes }.
difference = { $label } ({ $shortfall })
not-stated = not stated
instead = { $value }, not { $wanted }
over = { $value }, { $gap } over
under = { $value }, { $gap } under
under-budget = { $value }, even less than you planned
lacks = no { $values }
refused = { $value }, which you ruled out
best-if = Best if you prefer “{ $wish }”.
