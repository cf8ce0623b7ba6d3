"""The one page of evidence for both builds."""
