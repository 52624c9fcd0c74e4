package extract

import (
	"strings"
	"sync"
)

// Types of schema.org, with their common subtypes.
var (
	webPageTypes = []string{"WebPage", "ItemPage", "AboutPage", "CollectionPage", "FAQPage", "QAPage", "ProfilePage", "ContactPage", "MedicalWebPage"}
	articleTypes = []string{
		"NewsArticle", "Article", "BlogPosting", "TechArticle", "ScholarlyArticle", "Report", "ReportageNewsArticle", "OpinionNewsArticle",
		"AnalysisNewsArticle", "ReviewNewsArticle", "LiveBlogPosting", "DiscussionForumPosting", "SocialMediaPosting", "APIReference",
	}
	eventTypes = []string{
		"Event", "MusicEvent", "SportsEvent", "TheaterEvent", "BusinessEvent", "EducationEvent", "Festival", "ComedyEvent", "DanceEvent",
		"ExhibitionEvent", "FoodEvent", "ScreeningEvent", "SocialEvent", "ChildrensEvent", "LiteraryEvent", "VisualArtsEvent", "SaleEvent",
	}
	businessTypes = []string{
		"LocalBusiness", "Restaurant", "FoodEstablishment", "FastFoodRestaurant", "CafeOrCoffeeShop", "Bakery", "BarOrPub", "Store",
		"BookStore", "ClothingStore", "GroceryStore", "HardwareStore", "FurnitureStore", "Florist", "Hotel", "LodgingBusiness", "Dentist",
		"Physician", "MedicalClinic", "MedicalBusiness", "Pharmacy", "Hospital", "LegalService", "Attorney", "ProfessionalService",
		"FinancialService", "AccountingService", "InsuranceAgency", "RealEstateAgent", "TravelAgency", "AutoRepair", "AutoDealer",
		"HomeAndConstructionBusiness", "Plumber", "Electrician", "HVACBusiness", "GeneralContractor", "RoofingContractor",
		"HealthAndBeautyBusiness", "BeautySalon", "HairSalon", "ExerciseGym", "Library", "Museum",
	}
)

// entityKind says which properties of some types are reported.
type entityKind struct {
	types []string
	// properties are written name=path, or just the path when it is the name too. A path's steps are
	// joined by points, and alternatives by |. A leading * makes the property a key fact.
	properties string
}

const (
	ratingProperties = " *rating=aggregateRating.ratingValue review_count=aggregateRating.reviewCount|aggregateRating.ratingCount"
	offerProperties  = " *price=offers.price|offers.lowPrice|offers.priceSpecification.price currency=offers.priceCurrency|offers.priceSpecification.priceCurrency availability=offers.availability"
)

// entityKinds is in order of how surely a thing of the kind is what its page is about.
var entityKinds = sync.OnceValue(func() []entityKind {
	return []entityKind{
		{strings.Fields("Product ProductGroup"), "name brand sku gtin=gtin|gtin13|gtin12|gtin14|gtin8" + offerProperties + ratingProperties},
		{strings.Fields("Recipe"), "name author *time=totalTime *yield=recipeYield ingredients=recipeIngredient" + ratingProperties},
		{strings.Fields("JobPosting"), "title *employer=hiringOrganization *location=jobLocation *employment=employmentType date=datePosted *closes=validThrough"},
		{eventTypes, "name *start=startDate *end=endDate *location status=eventStatus *performer organizer url" + offerProperties},
		{articleTypes, "headline=headline|name author date=datePublished modified=dateModified publisher section=articleSection"},
		{strings.Fields("Question"), "name author date=dateCreated|datePublished answers=answerCount"},
		{strings.Fields("VideoObject"), "name author=author|creator date=uploadDate *duration *views=interactionCount|interactionStatistic.userInteractionCount thumbnail=thumbnailUrl content_url=contentUrl embed_url=embedUrl"},
		{strings.Fields("Book Movie Course SoftwareApplication WebApplication MobileApplication"), "name author=author|director|provider isbn" + offerProperties + ratingProperties},
		{businessTypes, "name *address *phone=telephone *hours=openingHours|openingHoursSpecification price_range=priceRange cuisine=servesCuisine latitude=geo.latitude longitude=geo.longitude url" + ratingProperties},
	}
})

// spelledOut lists the properties that together say what a thing without a name is, such as an address.
var spelledOut = []string{"name", "address", "streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry"}
