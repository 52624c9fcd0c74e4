package htmlfile

// doubleByteScript describes the everyday characters of an East Asian encoding.
type doubleByteScript struct {
	encoding string
	// The national standard puts its everyday characters between these bytes.
	firstLead, lastLead, firstTrail byte
	kana                            bool
	// frequent holds the characters that most texts, and most web pages, use.
	frequent string
}

var doubleByteScripts = [...]doubleByteScript{
	{"gbk", 0xb0, 0xd7, 0xa1, false, frequentHan + frequentSimplified},
	{"shift_jis", 0x88, 0x98, 0x40, true, frequentHan + frequentKanji},
	{"euc-kr", 0xb0, 0xc8, 0xa1, false, frequentHangul},
	{"euc-jp", 0xb0, 0xcf, 0xa1, true, frequentHan + frequentKanji},
	{"big5", 0xa4, 0xc6, 0x40, false, frequentHan + frequentTraditional},
}

const (
	westernLetters = "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"
	westernSigns   = "€£¥©®™°«»‘’“”„–—…•·¿¡§×½²ºª"
	wideSigns      = "\u3000、。，．：；！？（）「」『』【】《》“”・ー～…￥￦"

	frequentHan = "的一是不了在人有我他中大上到和你地出道也年得就那要下以生自去之家可里后小心多天而能好都然日起成事只作想看文" +
		"手十用主行方又如前所本面公同三已老知民分外但身些高意把法此回二理美月明其全工己部正名定女力等很最新什打便位因重被走" +
		"四第相次政海口使教西再平真世信北少加化太目市品商入元格首登索搜密码用注册户提交情物金山水子京男表示合格期料服量件空"
	frequentSimplified  = "这个们来为国说时会着过学对么没还发当无开见经头从动两长样现将与进实点种话问机给业间电门东关并内车价购买页录网产欢迎联系简体单号数据资讯务订"
	frequentTraditional = "這個們來為國說時會著過學對麼沒還發當無開見經頭從動兩長樣現將與進實點種話問機給業間電門東關車價購買頁錄網產歡迎聯體單號數資訊務灣臺台"
	frequentKanji       = "国会時見長間東社円価税込送検語私気電車駅話書読買売注報問様員連絡購録無業発開関場内実対学体数番号個記庫追詳細要概"
	frequentHangul      = "이다는의에을를가고하지한로서기사도은리자시대인어수일정나아적그들해것부상요니있라으제보전주만구과게장국스원소면여동성" +
		"우화내세계문신비마용회공관경조학연개위무유생미모중치오행드방트할간물실업분야없입거식품데했되합습안녕색검격매글본바" +
		"환영메뉴목록밀번호확취등선택름명결배송재판료책임저작권울말때년월크터페홈러와및더"
)
