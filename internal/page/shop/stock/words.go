package stock

// terms are the words of schema.org, OpenGraph and product feeds, in lower case with letters only.
var terms = map[string]State{
	"instock": InStock, "instoreonly": InStock, "onlineonly": InStock, "available": InStock, "madetoorder": InStock, "availablefororder": InStock,
	"limitedavailability": Limited, "lowstock": Limited, "lowonstock": Limited, "limitedstock": Limited,
	"preorder": PreOrder, "presale": PreOrder, "backorder": PreOrder, "onbackorder": PreOrder,
	"outofstock": OutOfStock, "oos": OutOfStock, "soldout": OutOfStock, "discontinued": OutOfStock, "reserved": OutOfStock,
	"unavailable": OutOfStock, "notavailable": OutOfStock, "nostock": OutOfStock,
}
