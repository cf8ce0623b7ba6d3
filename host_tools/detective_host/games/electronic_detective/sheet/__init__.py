"""The Case Fact Sheet: its boxes, and what fills them."""
