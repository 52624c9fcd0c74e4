package shops

// table gives a currency only for a domain that prices in one, or whose bare sign can mean only one.
var table = [...]shop{
	{
		name: "Amazon",
		domains: `amazon.com=en-US/USD amazon.ca=-CA/CAD amazon.com.mx=es-MX/MXN amazon.com.br=pt-BR/BRL amazon.co.uk=en-GB/GBP
			amazon.ie=en-IE/EUR amazon.de=de-DE/EUR amazon.fr=fr-FR/EUR amazon.it=it-IT/EUR amazon.es=es-ES/EUR amazon.nl=nl-NL/EUR
			amazon.com.be=-BE/EUR amazon.se=sv-SE/SEK amazon.pl=pl-PL/PLN amazon.com.tr=tr-TR/TRY amazon.ae=-AE/AED amazon.sa=-SA/SAR
			amazon.eg=-EG/EGP amazon.in=en-IN/INR amazon.co.jp=ja-JP/JPY amazon.cn=zh-CN/CNY amazon.sg=en-SG/SGD
			amazon.com.au=en-AU/AUD amazon.co.za=en-ZA/ZAR`,
		product: `/(?:dp|gp/product|gp/aw/d)/([A-Z0-9]{10})`, search: `/s[/?]`,
		priceIDs: []string{"priceblock_ourprice", "price_inside_buybox", "corePrice_feature_div", "corePriceDisplay_desktop_feature_div"},
	},
	{
		name: "eBay",
		domains: `ebay.com=en-US/USD ebay.ca=-CA/CAD ebay.co.uk=en-GB/GBP ebay.ie=en-IE/EUR ebay.de=de-DE/EUR ebay.at=de-AT/EUR
			ebay.ch=de-CH/CHF ebay.fr=fr-FR/EUR ebay.it=it-IT/EUR ebay.es=es-ES/EUR ebay.nl=nl-NL/EUR ebay.be=-BE/EUR
			ebay.pl=pl-PL/PLN ebay.com.au=en-AU/AUD ebay.com.hk=-HK/HKD ebay.com.sg=en-SG/SGD ebay.com.my=-MY/MYR ebay.ph=-PH/PHP`,
		product: `/itm/(?:[^/?]+/)?(\d{9,})`, search: `/sch/`,
		priceIDs: []string{"prcIsum", "prcIsum_bidPrice"},
	},
	{
		name: "AliExpress", domains: `aliexpress.com aliexpress.us=en-US/USD aliexpress.ru=ru-RU/RUB`,
		product: `/item/(?:[^/?]+/)?(\d+)\.html`, search: `/w/wholesale-|/wholesale\?`,
	},
	{
		name: "SHEIN",
		domains: `shein.com us.shein.com=en-US/USD ca.shein.com=-CA/CAD au.shein.com=en-AU/AUD de.shein.com=de-DE/EUR
			fr.shein.com=fr-FR/EUR es.shein.com=es-ES/EUR it.shein.com=it-IT/EUR jp.shein.com=ja-JP/JPY br.shein.com=pt-BR/BRL
			shein.co.uk=en-GB/GBP shein.com.mx=es-MX/MXN shein.se=-SE/SEK`,
		product: `-p-(\d+)(?:-cat-\d+)?\.html`, search: `/pdsearch/`,
	},
	{
		name: "Walmart", domains: `walmart.com=en-US/USD walmart.ca=-CA/CAD walmart.com.mx=es-MX/MXN`,
		product: `/ip/(?:[^?]+/)?(\w+)(?:\?|$)`, search: `/search/?\?`,
	},
	{
		name: "Rakuten", domains: `rakuten.co.jp=ja-JP/JPY fr.shopping.rakuten.com=fr-FR/EUR rakuten.com.tw=zh-TW/TWD`,
		product: `^item\.rakuten\.co\.jp/[^/]+/([^/?]+)`, search: `^search\.rakuten\.co\.jp/search/`,
	},
	{name: "Zara", domains: `zara.com zara.cn=zh-CN/CNY`, product: `-p(\d{8})\.html`, search: `/search\?`},
	{name: "H&M", domains: `hm.com hm.com.cn=zh-CN/CNY`, product: `/productpage\.(\d+)\.html`, search: `/search-results\.html`},
	{name: "Nike", domains: `nike.com nike.com.cn=zh-CN/CNY nike.com.br=pt-BR/BRL`, product: `/t/[^/?]+/([A-Z0-9]{6}-\d{3})`, search: `/w\?(?:.*&)?q=`},
	{name: "Uniqlo", domains: `uniqlo.com uniqlo.cn=zh-CN/CNY`, product: `/products/(E\d{6}-\d{3})`, search: `/search/?\?`},
	{name: "ASOS", domains: `asos.com`, product: `/prd/(\d+)`, search: `/search/?\?`},
	{
		name: "Zalando",
		domains: `zalando.com zalando.de=de-DE/EUR zalando.at=de-AT/EUR zalando.ch=-CH/CHF zalando.fr=fr-FR/EUR zalando.it=it-IT/EUR
			zalando.es=es-ES/EUR zalando.nl=nl-NL/EUR zalando.be=-BE/EUR zalando.co.uk=en-GB/GBP zalando.ie=en-IE/EUR
			zalando.pl=pl-PL/PLN zalando.cz=cs-CZ/CZK zalando.se=sv-SE/SEK zalando.dk=da-DK/DKK zalando.no=nb-NO/NOK zalando.fi=fi-FI/EUR`,
		product: `-([a-z0-9]{9}-[a-z0-9]{3})\.html`, search: `[?&]q=`,
	},
	{name: "SSENSE", domains: `ssense.com`, product: `/product/[^/]+/[^/]+/(\d+)`, search: `[?&]q=`},
	{name: "Farfetch", domains: `farfetch.com farfetch.cn=zh-CN/CNY`, product: `-item-(\d+)\.aspx`, search: `/search/items\.aspx`},
	{name: "COS", domains: `cos.com cosstores.com`, product: `/product[./].*[.-](\d{10})`, search: `/search(?:\.html)?\?`},
	{name: "Coupang", domains: `coupang.com=ko-KR/KRW tw.coupang.com=zh-TW/TWD`, product: `/v[pm]/products/(\d+)`, search: `/np/search`},
	{
		name: "Naver Shopping", domains: `shopping.naver.com=ko-KR/KRW smartstore.naver.com=ko-KR/KRW brand.naver.com=ko-KR/KRW`,
		product: `/(?:products|catalog)/(\d+)`, search: `/search(?:/all)?\?`,
	},
	{name: "Musinsa", domains: `musinsa.com=ko-KR/KRW global.musinsa.com`, product: `/(?:products|goods)/(\d+)`, search: `/search/`},
	{name: "29CM", domains: `29cm.co.kr=ko-KR/KRW`, product: `/(?:products|catalog)/(\d+)`, search: `/search`},
	{name: "W Concept", domains: `wconcept.co.kr=ko-KR/KRW wconcept.com=en`, product: `(?i)/product/(?:[^/?]+/)?(\d+)`, search: `(?i)/search`},
	{name: "SSG", domains: `ssg.com=ko-KR/KRW`, product: `/item/itemView\.ssg\?(?:.*&)?itemId=(\d+)`, search: `/search\.ssg`},
	{name: "11st", domains: `11st.co.kr=ko-KR/KRW`, product: `/products/(?:[a-z]+/)?(\d+)`, search: `^search\.11st\.co\.kr/`},
	{name: "ZOZO", domains: `zozo.jp=ja-JP/JPY`, product: `/shop/[^/]+/goods(?:-sale)?/(\d+)`, search: `/search/`},
	{name: "Tmall", domains: `tmall.com=zh-CN/CNY tmall.hk=zh-CN/CNY`, product: `/item\.htm\?(?:.*&)?id=(\d+)`, search: `/search_product\.htm`},
	{name: "JD.com", domains: `jd.com=zh-CN/CNY jd.hk=zh-CN/CNY`, product: `item\.(?:m\.)?jd\.(?:com|hk)/(?:product/)?(\d+)\.html`, search: `^search\.jd\.com/`},
	{name: "Taobao", domains: `taobao.com=zh-CN/CNY`, product: `/item\.htm\?(?:.*&)?id=(\d+)`, search: `^s\.taobao\.com/search`},
}
