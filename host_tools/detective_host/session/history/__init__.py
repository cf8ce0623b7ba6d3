"""Every game that is stored, with the state and the record that its log adds up to."""
