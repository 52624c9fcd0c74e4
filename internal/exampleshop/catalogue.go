package exampleshop

type stock struct {
	Departments, Kinds, Help []string
	AlsoBought               []offer
}

type offer struct{ Name, Price string }

func catalogue() stock {
	return stock{
		Departments: []string{"Running", "Hiking", "Climbing", "Cycling", "Camping"},
		Kinds:       []string{"Shoes", "Jackets", "Trousers", "Packs", "Accessories", "Sale"},
		Help: []string{
			"Delivery", "Returns", "Repairs", "Size guide", "Gift cards", "Track an order", "Contact", "Stores",
			"About us", "Jobs", "Press", "Terms", "Privacy", "Accessibility",
		},
		AlsoBought: []offer{{"Sock, wool", "9.50"}, {"Gaiters", "24.00"}, {"Soft flask, 500 ml", "14.90"}, {"Head torch", "39.00"}},
	}
}
