"""Samples and measuring tools that the tests share."""
