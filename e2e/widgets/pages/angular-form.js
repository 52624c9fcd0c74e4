import "@angular/compiler";
import "../node_modules/@angular/material/prebuilt-themes/azure-blue.css";
import "../node_modules/@angular/cdk/overlay-prebuilt.css";
import "../node_modules/@ng-select/ng-select/themes/default.theme.css";
import { Component, provideZonelessChangeDetection } from "@angular/core";
import { FormsModule } from "@angular/forms";
import { MatAutocompleteModule } from "@angular/material/autocomplete";
import { MatButtonModule } from "@angular/material/button";
import { MatButtonToggleModule } from "@angular/material/button-toggle";
import { provideNativeDateAdapter } from "@angular/material/core";
import { MatDatepickerModule } from "@angular/material/datepicker";
import { MatInputModule } from "@angular/material/input";
import { MatMenuModule } from "@angular/material/menu";
import { MatRadioModule } from "@angular/material/radio";
import { MatSelectModule } from "@angular/material/select";
import { MatSlideToggleModule } from "@angular/material/slide-toggle";
import { MatSliderModule } from "@angular/material/slider";
import { MatTimepickerModule } from "@angular/material/timepicker";
import { bootstrapApplication } from "@angular/platform-browser";
import { NgSelectModule } from "@ng-select/ng-select";
import { countries, fruits } from "./kit/choices.js";
import { changesOf } from "./kit/markup.js";

const field = (label, inside) => `<mat-form-field><mat-label>${label}</mat-label>${inside}</mat-form-field> `;
const options = (list) => `@for (one of ${list}; track one) {<mat-option [value]="one">{{ one }}</mat-option>}`;
const select = (label, list, more = "") =>
  field(label, `<mat-select ${more} [(ngModel)]="model.${label}">${options(list)}</mat-select>`);
const date = (label, more = "") =>
  field(
    label,
    `<input matInput ${more} [matDatepicker]="${label}" [(ngModel)]="model.${label}">
    <mat-datepicker-toggle matIconSuffix [for]="${label}" /><mat-datepicker #${label} />`,
  );
const ngSelect = (label, list, more = "") =>
  `<p><label>${label}</label><ng-select [items]="${list}" ${more} [(ngModel)]="model.${label}" /></p>`;

const templates = {
  material: [
    select("Fruit", "fruits"),
    select("Snack", "fruits"),
    select("Markets", "countries", "multiple"),
    field("Price", `<input matInput type="number" [(ngModel)]="model.Price">`),
    field(
      "Origin",
      `<input matInput [matAutocomplete]="origins" [(ngModel)]="query">
      <mat-autocomplete #origins (optionSelected)="model.Origin = $event.option.value">${options("like(query)")}</mat-autocomplete>`,
    ),
    date("Delivery"),
    date("Return", "readonly"),
    field("Start", `<input matInput [matTimepicker]="times" [(ngModel)]="model.Start"><mat-timepicker #times />`),
    `<p><label>Size</label><mat-radio-group [(ngModel)]="model.Size">
      <mat-radio-button value="s">Small</mat-radio-button><mat-radio-button value="l">Large</mat-radio-button></mat-radio-group></p>
    <p><label>Speed</label><mat-button-toggle-group [(ngModel)]="model.Speed">
      <mat-button-toggle value="Slow">Slow</mat-button-toggle><mat-button-toggle value="Fast">Fast</mat-button-toggle></mat-button-toggle-group></p>
    <p><label>Volume</label><mat-slider><input matSliderThumb [(ngModel)]="model.Volume"></mat-slider></p>
    <mat-slide-toggle [(ngModel)]="model['Gift wrap']">Gift wrap</mat-slide-toggle>
    <button mat-button [matMenuTriggerFor]="formats">Export</button>
    <mat-menu #formats><button mat-menu-item>CSV</button><button mat-menu-item (click)="model.Export = 'PDF'">PDF</button></mat-menu>`,
  ],
  select: [
    ngSelect("Fruit", "fruits", `[searchable]="false"`),
    ngSelect("Snack", "fruits"),
    ngSelect("Markets", "countries", `[multiple]="true"`),
    ngSelect("Origin", "countries", `[virtualScroll]="true"`),
  ],
};

const model = { Fruit: "Banana", Snack: "Banana", Markets: ["Peru", "Chad"], Price: 5, Volume: 20, Speed: "Slow" };
model.Delivery = model.Return = new Date(2025, 2, 10);
const day = (value) => value?.toLocaleDateString("sv");
changesOf(() => ({
  ...model,
  Markets: model.Markets.toSorted((a, b) => (b === "Peru") - (a === "Peru")),
  Delivery: day(model.Delivery),
  Return: day(model.Return),
  Start: model.Start?.toTimeString().slice(0, 5),
}));

class Order {
  model = model;
  fruits = fruits;
  countries = countries;
  query = "";
  like = (text) => countries.filter((name) => name.toLowerCase().includes(text.toLowerCase()));
}
const imports = [
  FormsModule,
  MatAutocompleteModule,
  MatButtonModule,
  MatButtonToggleModule,
  MatDatepickerModule,
  MatInputModule,
  MatMenuModule,
  MatRadioModule,
  MatSelectModule,
  MatSlideToggleModule,
  MatSliderModule,
  MatTimepickerModule,
  NgSelectModule,
];
Component({ selector: "#app", imports, template: templates[window.example].join("") })(Order);
const providers = [provideZonelessChangeDetection(), provideNativeDateAdapter()];
window.ready = bootstrapApplication(Order, { providers }).then((app) => app.whenStable());
