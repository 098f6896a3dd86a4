"""The scripts' tests."""
