### Questions about a workbook. $column is a sheet, $example an item on it, and $value another sheet.

doubt-sheet = The sheet “{ $column }” lists items too, such as { $example }. Should shoppers be offered them, at that sheet’s prices?
answer-not-sheet = No, skip this sheet
answer-sheet-too = Yes, as well
answer-sheet-instead = Yes, instead of “{ $value }”
doubt-filtered-rows = A filter in the sheet “{ $column }” hides some rows, such as { $example }. Are those products for sale?
doubt-hidden-rows = Every product in the sheet “{ $column }” is in a hidden or collapsed row, such as { $example }. Are those products for sale?
answer-sell-rows = Yes, sell them
answer-leave-rows = No, leave them out
doubt-hidden-price-column = The column “{ $column }” is hidden in the spreadsheet, and no other has prices. It has, for example, { $example }. Is that what shoppers pay?
doubt-hidden-sale = The column “{ $column }” is hidden in the spreadsheet. It has, for example, { $example }. Does that offer apply now?
doubt-stock-sheet = The sheet “{ $column }” says that some products are sold out, such as { $example }. Is that your current stock?
answer-use-stock = Yes, use this stock
