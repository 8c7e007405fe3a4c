"""One file for each phase of the tick. No phase calls another: `tick/order.py` lists them."""
