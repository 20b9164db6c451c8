## The report, in the dashboard and wherever else its figures are shown.

report-to-come = Once shoppers use the chat, you will see here how many came, which products they opened and tapped Buy on, where they left, and what they asked for in vain.
stats-bought = Buy taps
stats-web-only = on the web only
stats-bought-hint = Only the web chat is counted: messengers do not tell us of a tap. A tap is not yet a purchase.
stats-channels = Conversations by channel
stats-by-day = Day by day
stats-by-week = Week by week
stats-as-table = As a table
stats-misses = What we could not help with
stats-misses-more = More ({ $count })
stats-misses-helped = Now understood or answered ({ $count })
stats-misses-dismissed = Dismissed ({ $count })
stats-misses-rule = For shoppers’ privacy, only short phrases are kept. Words for goods appear at once; others, when three different shoppers have typed them.
stats-shoppers = { $count ->
        [one] { $count } shopper
       *[other] { $count } shoppers
    }
stats-miss-goods = Not in your catalog
stats-miss-words = Not understood, or not found
stats-miss-topic = A question about the shop that had no answer
stats-miss-product = Asked, and not in the description
dashboard-report-period = Period
dashboard-report-other = Another period
dashboard-report-days = Days, up to { $most }
dashboard-report-show = Show
dashboard-report-bad-days = Give a number of days from 1 to { $most }.
dashboard-report-synonym = + Synonym
dashboard-report-need = + Need
dashboard-report-answer = + Answer
dashboard-report-dismiss = Dismiss
dashboard-report-restore = Bring back
dashboard-report-page = Download this report
dashboard-report-table = Download for a spreadsheet (CSV)
dashboard-done-line-dismissed = The line is now under “Dismissed”.
dashboard-done-line-restored = The line is back in the list.
