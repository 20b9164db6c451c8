## The command menu, and what a channel says for itself.

command-start = Start again
command-saved = What you saved
command-help = How this works
command-language = Change the language
trouble = Sorry, something went wrong on my side. Please try again.
terminal-hint = Type a number to press that button, or type your answer. To answer with a small number, write =4. Ctrl+D leaves.
