"""A few steps for browsers that are driven through Selenium."""

import time

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from support.playing import DOUBLE_TAP

PATIENCE = 120  # seconds


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition):
        """Wait until `condition()` is true, and return its value."""
        wait = WebDriverWait(self.driver, PATIENCE, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition())

    def find(self, selector):
        return self.until(lambda: self.driver.find_element("css selector", selector))

    def has(self, selector):
        return self.driver.execute_script("return !!document.querySelector(arguments[0])", selector)

    def click(self, selector):
        time.sleep(DOUBLE_TAP)  # The page may ignore a click that follows another at once.
        element = self.find(selector)
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
        element.click()

    def reload(self):
        """Leave and come back, since the driver's own refresh goes past the service worker."""
        address = self.driver.current_url
        self.driver.get("about:blank")
        self.driver.get(address)

    def follow_hints_to_the_end(self):
        while self.find(".game[aria-busy=false]") and not self.has(".ending"):
            self.click(".tools button:has(.icon-hint)")
            self.click(".game[aria-busy=false] .hinted")
