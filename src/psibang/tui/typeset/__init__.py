"""Pure functions that set the view's data as rows of a given width. No text is ever read as markup."""
