// Tickplot: paste this into MediaWiki:Common.js and, if the wiki has MobileFrontend, into
// MediaWiki:Mobile.js too. The address below is that of your Tickplot's files.
// Pages with no chart fetch nothing. Keep it ES5: newer syntax turns off all of a wiki's scripts.
mw.hook("wikipage.content").add(function ($content) {
  if (window.tickplotLoading || !$content.find(".tickplot").length) return;
  window.tickplotLoading = true;
  mw.loader.load("https://example.org/tickplot/embed.js");
});
