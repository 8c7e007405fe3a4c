"""Make, save, restore and drop stored worlds."""
