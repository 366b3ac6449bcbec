export { type ModelPrice, type PriceListOptions, priceList } from './price-list'
