// Not every supported browser has `Intl.Locale.getWeekInfo`, so these lists hold its data. They
// are from Unicode CLDR 48. In all other regions the week starts on Monday.
const WEEK_STARTS: [day: number, regions: string][] = [
  [5, 'MV'],
  [6, 'AF BH DJ DZ EG IQ IR JO KW LY OM QA SD SY'],
  [0, 'AG AS BD BR BS BT BW BZ CA CO DM DO ET GT GU HK HN ID IL IN IS JM JP KE KH KR LA MH MM'],
  [0, 'MO MT MX MZ NI NP PA PE PH PK PR PT PY SA SG SV TH TT TW UM US VE VI WS YE ZA ZW'],
];

/** A host's `lang` may be empty or invalid, and then the game is in English. */
export function localeOf(tag: string): Intl.Locale {
  try {
    return new Intl.Locale(tag);
  } catch {
    return new Intl.Locale('en');
  }
}

/**
 * The day on which the week starts, from 0 for Sunday. If the page names a language but no region,
 * a browser set to that language supplies the region: on an `en` page, `en-GB` gives Monday.
 */
export function weekStartOf(pageTag: string, browserTag: string): number {
  const [page, browser] = [localeOf(pageTag), localeOf(browserTag)];
  const readersRegion = browser.language === page.language ? browser.region : undefined;
  const region = page.region ?? readersRegion ?? page.maximize().region ?? '';
  return WEEK_STARTS.find(([, regions]) => regions.split(' ').includes(region))?.[0] ?? 1;
}
