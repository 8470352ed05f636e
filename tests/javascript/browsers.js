// The browsers' drivers are installed in this folder. The page's tests reach them through this file.
export { chromium } from 'playwright-core';
export { default as puppeteer } from 'puppeteer-core';
