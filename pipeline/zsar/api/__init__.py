"""What the commands do, as functions. `zsar` exports them."""
